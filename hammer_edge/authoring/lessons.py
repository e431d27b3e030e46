"""What the writing model is shown first: an instruction, and then questions, each with its answer."""

PHRASING = (
    "You write what a person might say to a voice assistant to get something done. Write five different requests, one "
    "to a line, in the language of the task. Each must give every detail, and must add no other.",
    "Task: Water the garden.\nDetails: litres (how much water) = 3; bed = herbs",
    "water the herbs with 3 litres\nherbs 3 litres of water\nCan you sprinkle 3 litres on the herbs?\n"
    "give the herbs a 3 litre soak\n3 litres for the herbs",
    "Task: Read the rain gauge.\nDetails: none",
    "read the rain gauge\nHow much rain did we get?\nwhat's the rainfall\nhow wet was it\ncheck the rain",
    "Task: Move a camera left or right.\nDetails: way = left; degrees (how far) = 15; place = Barn",
    "move the barn camera left by 15 degrees\nbarn camera left 15 degrees\npan 15 degrees to the left in the barn\n"
    "in the barn turn the camera left by 15\nswing the camera in the barn 15 degrees leftwards",
    "Task: Log a parcel.\nDetails: kilos = 2; grams = 300; label (a name for the parcel) = books",
    "log a 2 kilos 300 grams parcel labelled books\n2 kilos 300 grams parcel for books\n"
    "Can you log a parcel called books at 2 kilos and 300 grams?\nparcel of 2 kilos 300 grams named books\n"
    "books parcel 2 kilos 300 grams",
    "Task: operate gate\nDetails: move = close; unit = North Field",
    "close the north field gate\nnorth field gate shut\nShut the gate on the North Field\n"
    "bring down the gate in the north field\nnorth field close",
    "Task: Set the pond's fountain.\nDetails: enabled (whether it runs) = no",
    "turn the fountain off\nfountain off\nstop the fountain\nCan you switch off the pond fountain?\n"
    "disable the fountain",
    "Task: Print a page.\nDetails: copies = 2; stapled (whether to staple them) = yes; colour (print in colour) = no",
    "print 2 copies stapled and not in colour\n2 stapled copies and no colour\n"
    "staple 2 copies and print without colour\nCan I get 2 copies with staples and without colour?\n"
    "no colour and 2 copies stapled",
)
HOW_MANY = "Twelve things that it might be:"
VALUES = (
    "You list twelve short, everyday values that people might give for one detail of a task, one to a line.",
    f"Task: Book a haircut.\nDetail: style (The cut that is wanted.)\n{HOW_MANY}",
    "bob\ncrew cut\ntrim\nfringe\nlong layers\nfade\npixie\nperm\nbuzz cut\nbraids\nshave\nundercut",
    f"Task: Record a trip.\nDetail: name (The trip's name, if there is one.)\n{HOW_MANY}",
    "work\nbeach\nschool run\ngym\nairport\nmarket\ndentist\npicnic\nfootball\ncamping\nlunch\nlibrary",
    f"Task: Log a parcel.\nDetail: label (A name for the parcel.)\n{HOW_MANY}",
    "books\ngift\nshoes\nspare parts\nreturns\ncoffee\nsamples\ntoys\ntiles\ncat food\nletters\nseeds",
)
CHECKING = (
    "You read a request, and say which of the choices it asks for. Answer with that choice alone, or with: unclear",
    "Request: shut the gate\nChoices for move: open, close, halt",
    "close",
    "Request: adjust the angle of the camera\nChoices for way: left, right",
    "unclear",
    "Request: chill the pool a bit\nChoices for change: warmer, cooler",
    "cooler",
    "Request: pick another pattern for the sprinkler\nChoices for spray: mist, jet, fan",
    "unclear",
    "Request: hold the gate where it is\nChoices for move: open, close, halt",
    "halt",
    "Request: switch the fountain off\nChoices for enabled (whether it runs): yes, no",
    "no",
    "Request: print it and staple the pages\nChoices for stapled (whether to staple them): yes, no",
    "yes",
)
