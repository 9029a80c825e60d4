in vec2 place;
out vec4 colour;

void main() {
    float near = max(1.0 - dot(place, place), 0.0);
    // An ordered dither of one level hides the bands of so slow a gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(mix(ground, glow, near * near) + dither / 255.0, 1);
}
