noperspective in vec4 place;
noperspective in vec4 tint;
out vec4 colour;

void main() {
    vec2 margins = place.zw - abs(place.xy);
    float inside = min(margins.x, margins.y);
    colour = vec4(tint.rgb, 1) * (max(tint.a, min(0.9 - inside, 0.7)) * cover(inside * 1.25 + 0.5));
}
