# Completion for bash, and for zsh after bashcompinit. Tetrad prints the choices itself when COMP_LINE is set.
complete -o default -C tetrad tetrad
