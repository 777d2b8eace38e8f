"""The rules of Activity. Internal, apart from `track.advance`."""
