"""The package's exceptions and warnings."""


class HunchError(Exception):
    """Any fault that Hunch reports."""


class InputError(HunchError, ValueError):
    """A fault in a model or in data."""


class UsageError(HunchError, ValueError):
    """A request that cannot be met, such as an option that is unknown, out of range or at odds with the model."""


class JavaError(HunchError, RuntimeError):
    """Java is missing or too old, or it failed in a way that is no fault of the input."""


class HunchWarning(UserWarning):
    """A reason to doubt a result, or not to wait for it."""


class DataWarning(HunchWarning):
    """How the data was read, or a likely slip in it."""


class ModelWarning(HunchWarning):
    """How the model was read or translated, or a likely slip in it."""
