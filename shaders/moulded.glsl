// moulded lights a block. n is its normal in the world, facing how squarely that
// meets the eye, and place runs from -1 to 1 across the block. A block that is
// not free-standing lies in a tray, and its neighbours shade its sides.
vec3 moulded(vec3 albedo, vec3 n, float facing, vec3 place, float freeStanding, float shine) {
    float toKey = dot(n, worldKey);
    float key = max(toKey * 0.7 + 0.3, 0.0);
    float sheen = dot(place, worldKey) - toKey;
    float open = mix(0.7 + 0.3 * place.z, 1.0, freeStanding) * (1.1 - 0.1 * dot(place, place));

    float glint = max(toKey * 0.56 + facing * 0.56, 0.0);
    glint *= glint;
    glint *= glint;
    glint *= glint;
    glint *= glint;
    float bevel = min(4.0 * (1.0 - dot(n * n, n * n)), 1.0);

    vec3 light = albedo * (0.2 + 0.08 * facing + 0.12 * max(n.x, 0.0) + key * key * (1.1 + 0.3 * sheen)) * open * (1.0 + shine);
    return light + (0.1 + 0.4 * albedo) * glint * bevel * open + 0.13 * max(shine, 0.0);
}
