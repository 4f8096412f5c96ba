package dev.hunch.common;

/** A request that cannot be met, such as a setting that is out of range or at odds with the model. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
