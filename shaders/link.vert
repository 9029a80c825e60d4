layout(location = 0) in vec3 worldFrom;
layout(location = 1) in vec3 worldTo;
layout(location = 2) in vec3 style; // radius, joint, growth
layout(location = 3) in vec4 paintColour;

noperspective out vec2 lens;
flat out vec4 start; // view space, radius
flat out vec4 axis;  // unit direction, length so far
flat out vec4 look;  // whole length, joint, haze, pixels to a unit
flat out vec4 tint;

void main() {
    vec3 from = toView(worldFrom), span = toView(worldTo) - from;
    vec3 tip = from + span * style.z;
    float whole = max(length(span), 1e-4), middle = (from.z + tip.z) / 2.0;
    start = vec4(from, style.x);
    axis = vec4(span / whole, whole * style.z);
    look = vec4(whole, style.y, hazeAt(middle), zoom / shrink(middle));
    tint = paintColour;

    vec2 a = toLens(from), b = toLens(tip), at = corner(gl_VertexID);
    vec2 along = distance(a, b) > 1e-5 ? normalize(b - a) : vec2(1, 0);
    float margin = WIDTH * style.x * 1.1 / shrink(max(from.z, tip.z)) + pixel;
    lens = (at.x < 0.0 ? a : b) + (along * at.x * END + vec2(-along.y, along.x) * at.y) * margin;
    gl_Position = lensToClip(lens);
}
