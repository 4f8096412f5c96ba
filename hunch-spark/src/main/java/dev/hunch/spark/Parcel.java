package dev.hunch.spark;

import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;

/**
 * A value as bytes. Spark carries nothing else of Hunch's, so the serializer that a cluster is set to is of no account, and a task does
 * not pay to unpack the steps that it has run before.
 */
final class Parcel<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    private final byte[] bytes;

    Parcel(T value) {
        bytes = SerializationUtils.serialize((Serializable) value);
    }

    T open() {
        return SerializationUtils.deserialize(bytes);
    }
}
