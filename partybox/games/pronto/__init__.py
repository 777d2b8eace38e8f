"""The rules of Pronto. Internal, apart from `track.reachable` and `track.Space`."""
