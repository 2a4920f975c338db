from .moves import replay as replay
from .moves import write_line as write_line
