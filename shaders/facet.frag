in vec2 place;
flat in vec4 light, look, albedo, ink;
out vec4 colour;

void main() {
    vec2 inside = (1.0 - abs(place)) * look.zw;
    // The bevel is only painted on: it leans the light, and darkens into the groove.
    vec2 slope = clamp((abs(place) - 1.0) / light.w + 1.0, 0.0, 1.0);
    float shade = (light.x + dot(slope * sign(place), light.yz)) * (1.04 - 0.06 * dot(place, place) - 0.3 * dot(slope, slope * slope));
    float inked = ink.a * printed(look.xy, vec3(place / 2.0, 0), vec3(0, 0, 1), look.z + look.w, 1.0);
    colour = paint(mix(toScreen(mix(albedo.rgb, ink.rgb, inked) * shade), glow, albedo.a), cover(min(inside.x, inside.y) + 0.5));
}
