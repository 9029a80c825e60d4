layout(location = 0) in vec3 middle;
layout(location = 1) in vec4 style;  // half the size, spin, shine
layout(location = 2) in vec2 solid;  // depth, corner radius
layout(location = 3) in vec4 sprite; // x, y, width and height in texels
layout(location = 4) in vec4 tintColour;
layout(location = 5) in vec4 sideColour;

uniform sampler2D atlas;

out vec2 place;         // on the front: in world units with SIDES, and else in the atlas
flat out vec4 mapping;  // the sprite's middle in the atlas, and the atlas units to a world unit
flat out vec4 box;      // half the size, and half the way from the front to where the back appears
flat out vec4 sweep;    // the unit normal to that way, the solid's reach along it, the corner radius
flat out vec4 gain, side;
flat out vec4 lift;     // light to add, and pixels to a unit

void main() {
    mat2 spin = mat2(cos(style.z), sin(style.z), -sin(style.z), cos(style.z));
    vec2 halfSize = style.xy, at = corner(gl_VertexID) * halfSize, size = vec2(textureSize(atlas, 0));
    // The edges of the front meet the middles of the outermost texels, so neighbouring sprites never bleed in.
    mapping = vec4(sprite.xy + sprite.zw / 2.0, (sprite.zw - 1.0) / (2.0 * halfSize) * vec2(1, -1)) / size.xyxy;
    place = mapping.xy + at * mapping.zw;
    gain = paint(tintColour.rgb * (1.0 + 0.5 * style.w), tintColour.a);
    lift = vec4(vec3(0.25 * max(style.w, 0.0) * gain.a), zoom / shrink(toView(middle).z));

    if (SIDES) {
        vec3 toEye = vec3(0, 0, 1) * view - (middle - target) * convergence;
        vec2 way = toEye.xy * spin * solid.x / max(toEye.z, 0.2) / 2.0;
        vec2 normal = normalize(vec2(-way.y, way.x) + 1e-6), slant = abs(normal);
        float radius = max(solid.y, pixel);
        float reach = HEX ? max(slant.x, dot(slant, vec2(0.5, 0.8660254))) * (halfSize.x - 1.155 * radius) : dot(slant, halfSize - radius);
        box = vec4(halfSize, way);
        sweep = vec4(normal, reach + radius, radius);
        side = solid.x > 0.0 ? paint(sideColour.rgb, sideColour.a * tintColour.a) : vec4(0);
        place = at += way + corner(gl_VertexID) * abs(way);
    }
    vec3 seen = toView(middle + vec3(spin * at, 0));
    gl_Position = lensToClip(toLens(seen)) * shrink(seen.z);
}
