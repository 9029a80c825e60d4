// View space has the target at its origin and z toward the eye. A point of the
// "lens", the plane z = 0, stands for the line of sight through it.
layout(std140) uniform Frame {
    mat3 view;
    vec3 target;   float reach;
    vec2 centre;   float zoom;  float convergence; // centre and zoom in pixels
    vec2 screen;   float scale; float opacity;
    vec3 glow;     float haze;
    vec3 ground;   float pixel;                    // lens units to a pixel
    vec3 worldKey; float up;                       // the key light for blocks; -1 in a picture kept top row first
};

vec3 toView(vec3 world) { return view * (world - target); }
float shrink(float z) { return max(1.0 - convergence * z, 0.05); }
vec2 toLens(vec3 v) { return v.xy / shrink(v.z); }
vec3 sight(vec2 lens) { return vec3(lens * convergence, -1.0); }
float depthOf(float z) { return 0.5 - 0.24 * z / (reach * shrink(z)); }
float hazeAt(float z) { return haze * smoothstep(-0.5, 0.9, -z / reach); }

vec4 pixelToClip(vec2 p) { return vec4((p / screen * 2.0 - 1.0) * vec2(1, -up), 0, 1); }
vec4 lensToClip(vec2 lens) { return pixelToClip(centre + lens * vec2(zoom, -zoom)); }

// corner spreads the four vertices of a strip over the square from -1 to 1.
vec2 corner(int vertex) { return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0; }

// cover turns a distance inside an outline, in pixels, into a smooth edge.
float cover(float inside) { return clamp(inside + 0.5, 0.0, 1.0); }
vec4 paint(vec3 colour, float alpha) { return vec4(colour, 1) * (alpha * opacity); }
