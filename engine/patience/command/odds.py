"""Going: import these from patience.study.trials."""

from ..study.trials import Trial as Trial
from ..study.trials import try_solver as try_solver
