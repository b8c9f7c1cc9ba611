"""The grammars of recognisers: SRGS and JSGF in, and JSGF out."""
