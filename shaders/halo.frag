// A link's glow. It is drawn under the spheres with a solid core, which also
// shows through their soft edges, where the depth test hides the link itself.
void main() {
    float miss = length(nearest(normalize(sight(lens))).xyz) / start.w;
    float fade = max(1.0 - miss / WIDTH, 0.0);
    float core = cover((1.0 - miss) * start.w * look.w - 1.0);
    colour = paint(tint.rgb, max(0.72 * fade * fade, core) * tint.a * (1.0 - look.z));
}
