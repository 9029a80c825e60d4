in vec2 place;
flat in vec3 light;
flat in vec4 top, middle, bottom, sun;
out vec4 colour;

float scatter(vec2 cell) { return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453); }

void main() {
    // The top keeps its colour for a while, since words stand on it.
    float down = place.y / screen.y;
    vec3 sky = mix(mix(top.rgb, middle.rgb, smoothstep(0.08, 0.62, down)), bottom.rgb, smoothstep(0.5, 1.0, down));

    vec2 grid = place / (46.0 * scale), cell = floor(grid);
    vec2 fromStar = abs(grid - cell - 0.1 - 0.8 * vec2(scatter(cell), scatter(cell + 31.0))) * 46.0 * scale;
    float star = cover(1.1 * scale - max(fromStar.x, fromStar.y)) * max(scatter(cell + 7.0) * 1.6 - 0.6, 0.0);
    sky = mix(sky, vec3(1), star * light.z * (1.0 - smoothstep(0.3, 0.75, down)) * smoothstep(0.1, 0.2, down));

    float radius = 0.06 * min(screen.x, screen.y), away = distance(place, light.xy * screen);
    float halo = max(1.0 - away / (3.0 * radius), 0.0);
    sky = mix(sky, sun.rgb, sun.a * max(cover(radius - away), 0.6 * halo * halo));

    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(sky + dither / 255.0, 1);
}
