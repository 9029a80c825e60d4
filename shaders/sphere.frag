noperspective in vec2 lens;
flat in vec4 sphere;
flat in vec4 albedo;
flat in vec4 look;
out vec4 colour;

void main() {
    vec3 ray = normalize(sight(lens));
    vec3 toRay = vec3(lens, 0) - sphere.xyz;
    vec3 across = (toRay - ray * dot(toRay, ray)) / sphere.w;
    float miss = length(across);
    float alpha = cover((1.0 - miss) * look.w);
    if (alpha == 0.0) discard;

    float rise = sqrt(max(1.0 - miss * miss, 0.0));
    gl_FragDepth = depthOf(sphere.z + (across.z - ray.z * rise) * sphere.w);

    float ring = look.x * cover((0.06 - abs(miss - 0.56)) * look.w);
    vec3 light = polished(mix(albedo.rgb, vec3(0.7, 0.82, 0.9), ring), vec3(across.xy, rise), look.y + 0.35 * ring);
    colour = paint(mix(toScreen(light), glow, look.z), alpha * albedo.a);
}
