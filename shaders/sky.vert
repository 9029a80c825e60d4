layout(location = 0) in vec3 lights; // the sun's place, and the stars' brightness
layout(location = 1) in vec4 topColour;
layout(location = 2) in vec4 middleColour;
layout(location = 3) in vec4 bottomColour;
layout(location = 4) in vec4 sunColour;

out vec2 place; // in pixels from the top left
flat out vec3 light;
flat out vec4 top, middle, bottom, sun;

void main() {
    place = (corner(gl_VertexID) + 1.0) / 2.0 * screen;
    light = lights;
    top = topColour;
    middle = middleColour;
    bottom = bottomColour;
    sun = sunColour;
    gl_Position = pixelToClip(place);
}
