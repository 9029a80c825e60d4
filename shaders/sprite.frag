// A tile with no sides in view.
uniform sampler2D atlas;

in vec2 place;
flat in vec4 gain, lift;
out vec4 colour;

void main() {
    vec4 front = textureLod(atlas, place, 0.0);
    colour = front * gain + vec4(lift.rgb * front.a, 0);
}
