"""The local server of `cardluck play`. `jobs/play/shapes.py` has the JSON that is named here.

    GET  /                         index.html; /play/... and /table/... are the pages' folders
    GET  /api/setup                Setup, at once
    POST /api/games                NewGame -> State. It gives up the game in progress, and waits
                                   while the game compiles or a winnable deal is sought.
    GET  /api/games/ID             State
    POST /api/games/ID/moves       {move, revision} -> State. `move` is that of a route. For a drop
                                   that fits no route, {card, to, revision} -> 422, with the reason.
    POST /api/games/ID/undo        {revision} -> State. A run goes back as one.
    POST /api/games/ID/give-up     {revision} -> State
    POST /api/games/ID/finish      {revision} -> Finished
    POST /api/games/ID/hint        {revision} -> Hinted, after some seconds
    GET  /api/games/ID/review      Reviewed, after some seconds. Only of a game that has ended.
    POST /api/games/ID/retry       {from} -> the State of a new game, before move `from` (from 1)
    GET  /api/record               Record

A refusal changes nothing. It is `{"error": a sentence}`, with:

    400  a bad request; of a NewGame also `field`: game, rules.KEY, kind, difficulty, number or text
    403  another Host or Origin
    404  no such game or route
    409  a stale `revision` or a game that has ended, each with the current `state`; a review that
         must wait for a game's end; a new game that a later request has overtaken
    413  a request that is too large
    422  an illegal move, or an undo or a finish that is not on offer
    500  a worker process died; 503 the server is stopping; 507 the file could not be written
"""
