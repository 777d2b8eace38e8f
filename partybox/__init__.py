"""Activity and Pronto for the living-room TV.

The public interface is the command line, `partybox.games.activity.track.advance`, and
`reachable` and `Space` in `partybox.games.pronto.track`. Everything else is internal.
"""

__version__ = "1.0.0"
