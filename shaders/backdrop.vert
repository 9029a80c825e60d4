out vec2 place;

void main() {
    vec2 at = corner(gl_VertexID);
    place = (at - vec2(0.1, 0)) * 0.72;
    gl_Position = vec4(at, 0, 1);
}
