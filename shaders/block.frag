noperspective in vec3 origin, heading;
flat in vec4 core, look, face, albedo, ink;
flat in float aslant;
out vec4 colour;

vec3 unspin(vec3 v) { return vec3(look.x * v.x - look.y * v.y, look.y * v.x + look.x * v.y, v.z); }

void main() {
    vec3 ray = FACE_ON ? vec3(0, 0, -1) : normalize(heading), size = core.xyz + core.w, p, n;
    float alpha = cover((core.w - meet(origin, ray, core, p, n)) * look.w);
    float facing = max(-dot(n, ray), 0.0);
    p = unspin(p);
    n = unspin(n);

    float inked = printed(face.xy, p / (2.0 * size.x), n, 2.0 * size.x * look.w * max(facing, 0.4), face.z);
    inked *= ink.a * cover((facing - aslant) * 10.0);
    vec3 light = moulded(mix(albedo.rgb, ink.rgb, inked), n, facing, p / size, face.z, look.z);
    light = mix(light, ink.rgb, 0.8 * inked * inked * ink.b); // pale ink has light of its own, to stay legible in shade
    colour = paint(mix(toScreen(light), glow, face.w), alpha * albedo.a);
}
