import sys

from partybox.cli import main

sys.exit(main())
