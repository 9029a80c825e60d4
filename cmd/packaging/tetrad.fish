# Tetrad prints the choices itself when COMP_LINE is set.
complete -c tetrad -a '(env COMP_LINE=(commandline -cp) tetrad)'
