noperspective in vec2 across;
noperspective in vec4 tint;
out vec4 colour;

void main() {
    colour = tint * cover(across.y - abs(across.x));
}
