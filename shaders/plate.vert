layout(location = 0) in vec3 middle;
layout(location = 1) in vec3 u;
layout(location = 2) in vec3 v;
layout(location = 3) in vec3 style; // radius, blur, hex
layout(location = 4) in vec4 paintColour;

out vec2 place;
flat out vec4 outline; // half the size less the radius, the radius, blur
flat out float hex;
flat out vec4 tint;

void main() {
    vec2 halfSize = vec2(length(u), length(v));
    place = corner(gl_VertexID) * (halfSize * vec2(1, 1.0 + 0.16 * style.z) + style.y + 2.0 * pixel);
    outline = vec4(halfSize - style.x, style.x, 2.0 * style.y);
    hex = style.z;
    tint = paint(paintColour.rgb, paintColour.a);

    vec3 at = toView(middle + u * place.x / halfSize.x + v * place.y / halfSize.y);
    gl_Position = lensToClip(toLens(at)) * shrink(at.z);
}
