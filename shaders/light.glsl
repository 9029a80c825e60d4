// Light adds up in linear space. Squaring stands in for the sRGB curve because
// pow is dear in software.
vec3 toLinear(vec3 colour) { return colour * colour; }
vec3 toScreen(vec3 light) { return sqrt(max(light, 0.0)); }

const vec3 keyLight = vec3(-0.45, 0.62, 0.643);
const vec3 fillLight = vec3(0.62, -0.62, 0.48);

// polished lights a glossy surface with normal n, seen along -z, in a studio:
// a warm key, a cool fill from below, a rim, and a soft box in the reflection.
vec3 polished(vec3 albedo, vec3 n, float shine) {
    float key = max(dot(n, keyLight) * 0.8 + 0.2, 0.0);
    float fill = max(dot(n, fillLight), 0.0);
    float grazing = 1.0 - clamp(n.z, 0.0, 1.0);
    grazing *= grazing;

    vec3 mirrored = 2.0 * n.z * n - vec3(0, 0, 1);
    float toKey = max(dot(mirrored, keyLight), 0.0);
    float softBox = clamp((toKey - 0.9) * 14.0, 0.0, 1.0);
    toKey *= toKey;
    toKey *= toKey;
    float sky = clamp(mirrored.y * 2.5 - 0.6, 0.0, 1.0);

    vec3 light = albedo * (0.11 + shine + 1.12 * key * key + fill * (0.14 + 1.3 * grazing));
    light += softBox * softBox * 0.75 + toKey * toKey * 0.12;
    return light + vec3(0.42, 0.52, 0.75) * grazing * (0.1 + 0.3 * sky);
}
