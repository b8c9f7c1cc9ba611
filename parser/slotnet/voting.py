def read_nbest(nbest, scale):
    return []


def vote(engine, ballots, runners_up):
    return None
