layout(location = 0) in vec4 ball; // centre, radius
layout(location = 1) in vec4 paintColour;
layout(location = 2) in vec2 style; // ring, shine

noperspective out vec2 lens;
flat out vec4 sphere; // in view space
flat out vec4 albedo;
flat out vec4 look;   // ring, shine, haze, radius in pixels

// The corners of a triangle around the unit circle.
const vec2 around[3] = vec2[3](vec2(-1.7321, -1), vec2(1.7321, -1), vec2(0, 2));

void main() {
    sphere = vec4(toView(ball.xyz), ball.w);
    vec2 middle = toLens(sphere.xyz);
    float radius = ball.w / shrink(sphere.z);
    // Perspective stretches a sphere that is off the axis.
    float stretch = length(sight(middle)) / shrink(ball.w);
    lens = middle + around[gl_VertexID] * (ball.w > 0.0 ? radius * stretch + 0.6 * pixel : 0.0);

    albedo = vec4(toLinear(paintColour.rgb), paintColour.a);
    look = vec4(style, hazeAt(sphere.z), radius * zoom);
    gl_Position = lensToClip(lens);
}
