layout(location = 0) in vec3 cube;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 corner0;
layout(location = 3) in vec4 corner1;
layout(location = 4) in vec4 corner2;
layout(location = 5) in vec4 corner3;

noperspective out vec4 place; // pixels from the middle along u and v, and from there to the edges
noperspective out vec4 tint;

void main() {
    vec2 u = (view * normal.zxy).xy / 2.0, v = (view * normal.yzx).xy / 2.0;
    vec2 pixels = max(abs(u.x * v.y - u.y * v.x) * zoom / max(vec2(length(v), length(u)), 1e-6), 0.01);
    // The smooth edge lies outside the side, which closes the seam with the next one.
    vec2 at = corner(gl_VertexID) * (1.0 + 0.8 / max(pixels, 2.0));
    place = vec4(at * pixels, pixels);
    tint = gl_VertexID < 2 ? (gl_VertexID == 0 ? corner0 : corner1) : (gl_VertexID == 2 ? corner2 : corner3);
    gl_Position = lensToClip(toView(cube + normal / 2.0).xy + u * at.x + v * at.y);
}
