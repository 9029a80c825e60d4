void main() {
    vec3 ray = normalize(sight(lens));
    vec4 closest = nearest(ray);
    float miss = length(closest.xyz) / start.w;
    float rise = sqrt(max(1.0 - miss * miss, 0.0));
    float slant = dot(ray, axis.xyz);
    float back = rise * start.w * inversesqrt(max(1.0 - slant * slant, 0.05));
    vec3 hit = axis.xyz * closest.w + closest.xyz - ray * back;

    // Fading out just short of the spheres spares the joint the depth test's jagged edge.
    float clear = min(length(hit), distance(hit, axis.xyz * look.x)) - look.y;
    float alpha = cover((1.0 - miss) * start.w * look.w) * clamp(clear * look.w * 0.6, 0.0, 1.0);
    if (alpha == 0.0) discard;
    gl_FragDepth = depthOf(start.z + hit.z);

    float core = rise * rise;
    core *= core;
    core *= core;
    float key = dot(closest.xyz, keyLight) / start.w;
    vec3 light = toLinear(tint.rgb) * (0.5 + 0.5 * rise + 0.25 * key) + 0.5 * core * core;
    colour = paint(mix(toScreen(light), glow, look.z * 0.6), alpha * tint.a);
}
