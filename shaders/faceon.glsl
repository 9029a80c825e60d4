// The meet of aslant.glsl for rays along -z, which need no search.
float meet(vec3 origin, vec3 ray, vec4 core, out vec3 point, out vec3 normal) {
    vec3 closing;
    normal = outOfCore(vec3(origin.xy, 0), core.xyz, ray, closing) / core.w;
    float off = dot(normal.xy, normal.xy);
    normal.z = sqrt(max(1.0 - off, 0.0));
    point = vec3(origin.xy, core.z + core.w * normal.z);
    return sqrt(off) * core.w;
}
