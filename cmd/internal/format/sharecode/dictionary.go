package sharecode

// dictionary primes deflate with text that records often hold, the commonest last. Codes
// count back from its end, so it may grow at its start and never changes otherwise. It is only text:
// a code holds its whole board, so a built-in board that changes later makes longer codes, and old ones read as before.
const dictionary = `"]}` + "\n" + `{"helped":true,"retries":1}"]}` + "\n" + `{"helped":true}"]}` + "\n" + `{"retries":1}` + firstDictionary

const firstDictionary = `"layers":["oooo\noooo\n.o..o\no..o"],"add":[[0,0,` +
	`"level":{"layout":["?? ","- - ","c1 c2 c1* "],"collect":[0,0,"lines":"bombs":"rainbows":"clear":["frost","crates","chains","moss","keys"]}},` +
	`"challenge":{"id":"match3-1","name":"The ","goal":"win","goal":"score","goal":"defend","goal":"clear","within":"points":"stars":[` +
	`"start":["2,2,2","1,1,1","0,0,0","3,3,3"],"tile":"free":"board":["1 2 3 4 5 ",". . . .",` +
	`"mesh":"hex","size":"7x7","size":"6x6x6","deal":"random","spawn":"edge","mode":"endless","mode":"timed","time_limit":120,"elapsed":` +
	`{"format":1,"game":"2048","seed":"size":"4x4","spawn":"anywhere","moves":["left","down","right","up","in","out","up-left","down-right"]}` +
	`{"format":1,"game":"drain","seed":"size":"16x16","colours":5,"deal":"clearable","daily":"202` +
	`{"format":1,"game":"match3","seed":202"size":"8x8","colours":6,"specials":true,"mode":"moves","daily":"202` +
	`"used_undo":true,"used_hint":true,"moves":[]}` +
	`"hex-star","mesh":"hex","align":4,"diagonals":true,"layers":[` +
	`"......o..\n.....oo..\n..ooooooo\n..oooooo.\n..oo.oo..\n.oooooo..\nooooooo..\n..oo.....\n..o......",` +
	`"......o..\n.....oo..\n..ooooooo\n..oooooo.\n..oo.oo..\n.oooooo..\nooooooo..\n..oo.....\n..o......",` +
	`"......o..\n.....oo..\n..ooooooo\n..oooooo.\n..oo.oo..\n.oooooo..\nooooooo..\n..oo.....\n..o......",` +
	`"......o..\n.....oo..\n..ooooooo\n..oooooo.\n..oo.oo..\n.oooooo..\nooooooo..\n..oo.....\n..o......"]},"target":` +
	`"hex-wedge","mesh":"hex","align":4,"diagonals":true,"layers":[` +
	`"ooooooo\noooooo.\nooooo..\noooo...\nooo....\noo.....\no......","ooooooo\noooooo.\nooooo..\noooo...\nooo....\noo.....\no......",` +
	`"ooooooo\noooooo.\nooooo..\noooo...\nooo....\noo.....\no......","ooooooo\noooooo.\nooooo..\noooo...\nooo....\noo.....\no......"]},"target":` +
	`"cube-courtyard","mesh":"cubic","align":4,"diagonals":true,"shape":"box","size":[6,6,4],"remove":[[2,2,0],[3,2,0],[2,3,0],[3,3,0],` +
	`[2,2,1],[3,2,1],[2,3,1],[3,3,1],[2,2,2],[3,2,2],[2,3,2],[3,3,2],[2,2,3],[3,2,3],[2,3,3],[3,3,3]]},"target":` +
	`"kepler-pyramid","mesh":"kepler","align":4,"diagonals":true,"shape":"pyramid","height":8},"target":` +
	`"kepler-hollow","mesh":"kepler","align":4,"diagonals":true,"shape":"ball","radius":2.7,"remove":[[0,0,0]]},"target":` +
	`"kepler-large","mesh":"kepler","align":4,"diagonals":true,"shape":"cuboctahedron","radius":3},"target":` +
	`"hex-prism","mesh":"hex","align":4,"diagonals":true,"shape":"prism","radius":2,"height":5},"target":` +
	`"hex-wide","radius":3,"height":4},"size":[4,4,4]},"size":[6,6,6]},` +
	`","computer":"normal","computer":"easy","computer":"hard","computer":"max","rung":"wins":"resign"` +
	`{"format":2,"game":"align","lattice":{"name":"cube-5","mesh":"cubic","align":4,"diagonals":true,"shape":"box","size":[5,5,5]},` +
	`"target":20,"players":[{"name":"Amber","colour":1},{"name":"Sky","elsewhere":true,"colour":2}],"opening":"swap","id":"","moves":["swap"]}`
