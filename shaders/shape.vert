layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 clip;
layout(location = 2) in vec3 style; // radius, border, blur
layout(location = 3) in vec2 glyph;
layout(location = 4) in vec4 fillColour;
layout(location = 5) in vec4 edgeColour;

noperspective out vec4 place;        // from the middle, and in the atlas
flat out vec4 outline; // half the size less the radius, the radius, sharpness
flat out float border;
flat out vec4 fill, edge;

void main() {
    bool isGlyph = glyph != vec2(0);
    vec2 halfSize = rect.zw * scale / 2.0, middle = rect.xy * scale + halfSize;
    float margin = isGlyph ? 0.0 : style.z * scale + 0.5;
    vec2 at = middle + corner(gl_VertexID) * (halfSize + margin);
    at = clamp(at, clip.xy * scale, (clip.xy + clip.zw) * scale);

    float radius = min(style.x * scale, min(halfSize.x, halfSize.y));
    // Rectangles read the atlas's first texel, which is solid.
    place = vec4(at - middle, isGlyph ? glyph + at - rect.xy * scale : vec2(0.5));
    outline = vec4(halfSize - radius, radius, 1.0 / max(2.0 * style.z * scale, 1.0));
    border = style.y > 0.0 ? style.y * scale : -1e4;
    fill = paint(fillColour.rgb, fillColour.a);
    edge = paint(edgeColour.rgb, edgeColour.a);
    gl_Position = pixelToClip(at);
}
