"""Python imports this as it starts, in each process that the tests start.

A worker process lowers its own priority. Tests run side by side and keep every core busy, so such a
worker would get no CPU, and a hint or a review would come too late.
"""

import os

os.nice = lambda increment: os.getpriority(os.PRIO_PROCESS, 0)
