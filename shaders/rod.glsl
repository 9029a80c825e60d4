noperspective in vec2 lens;
flat in vec4 start;
flat in vec4 axis;
flat in vec4 look;
flat in vec4 tint;
out vec4 colour;

// nearest finds where a line of sight passes closest to the rod's axis. It returns
// the way from the axis to the ray, and how far along the axis that is.
vec4 nearest(vec3 ray) {
    vec3 toRay = vec3(lens, 0) - start.xyz;
    vec3 flatToRay = toRay - ray * dot(toRay, ray);
    vec3 flatAxis = axis.xyz - ray * dot(axis.xyz, ray);
    float along = clamp(dot(flatToRay, flatAxis) / max(dot(flatAxis, flatAxis), 1e-5), 0.0, axis.w);
    return vec4(flatToRay - flatAxis * along, along);
}
