package dev.hunch.directed.combine;

import com.carrotsearch.hppc.DoubleArrayList;
import dev.hunch.logic.Dependency;
import dev.hunch.logic.Influence;
import dev.hunch.optimize.Vectors;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Arrays;

/**
 * All that a variable's distribution depends on: the number of its instances on each entry and, for each statement with a
 * {@link LogisticTable}, a list of them.
 */
public final class Counts implements Comparable<Counts>, Serializable {
    private static final long serialVersionUID = 1L;

    /** Where an instance has its row, its template's copy or −1, how many it stands for, and its first number. */
    static final int ROW = 0;

    static final int COPY = 1;
    static final int TIMES = 2;
    static final int NUMBERS = 3;

    private static final Listed[] NO_LISTS = {};

    /** A list that can be serialized as an object, so that counts which share it still do when they arrive. */
    static final class Listed extends DoubleArrayList implements Serializable {
        private static final long serialVersionUID = 1L;

        Listed() {
            super(0);
        }

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.writeObject(toArray());
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            add((double[]) in.readObject());
        }
    }

    public final double[] byEntry;

    /** By statement. A target that has no logistic table has no lists. */
    final Listed[] listed;

    private Counts(int entries, int lists) {
        byEntry = new double[entries];
        listed = lists == 0 ? NO_LISTS : new Listed[lists];
        Arrays.setAll(listed, statement -> new Listed());
    }

    public Counts(Dependency dependency) {
        this(
                dependency.influences().stream().mapToInt(Influence::rows).sum(),
                dependency.hasLogisticTable() ? dependency.influences().size() : 0);
    }

    /** Counts of the same shape, with no instance. */
    public Counts blank() {
        return new Counts(byEntry.length, listed.length);
    }

    public void clearLists() {
        for (DoubleArrayList list : listed) {
            list.elementsCount = 0;
        }
    }

    /** Lists an instance, whose numbers are those from {@code from} up to {@code to}. It must be counted on its entry as well. */
    public void list(int statement, int row, int copy, double times, double[] numbers, int from, int to) {
        listed[statement].add(row, copy);
        listed[statement].add(times);
        listed[statement].add(numbers, from, to - from);
    }

    /** Adds each of another's instances, as a share of itself. */
    public void add(double share, Counts other, Structure structure) {
        Vectors.add(byEntry, share, other.byEntry);
        for (int statement = 0; statement < listed.length; statement++) {
            DoubleArrayList list = listed[statement];
            int first = list.size();
            list.addAll(other.listed[statement]);
            for (int at = first; at < list.size(); at += NUMBERS + structure.slopes(statement)) {
                list.buffer[at + TIMES] *= share;
            }
        }
    }

    /** Takes the other's lists in place of equal ones of its own, so that they are worked out once. Neither may change afterwards. */
    public void shareLists(Counts other) {
        Arrays.setAll(
                listed,
                statement -> listed[statement].equals(other.listed[statement])
                        ? other.listed[statement]
                        : listed[statement]);
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean sharesList(int statement, Counts other) {
        return listed[statement] == other.listed[statement];
    }

    public boolean isEmpty() {
        return Vectors.sum(byEntry) == 0;
    }

    /** Hears one number of a listed instance, which may be missing, and how many instances it stands for. */
    public interface Numbers {
        void accept(double number, double times);
    }

    public void forEachNumber(Structure structure, int statement, int slope, Numbers action) {
        DoubleArrayList list = listed[statement];
        for (int at = 0; at < list.size(); at += NUMBERS + structure.slopes(statement)) {
            action.accept(list.get(at + NUMBERS + slope), list.get(at + TIMES));
        }
    }

    @Override
    public int compareTo(Counts other) {
        int order = Arrays.compare(byEntry, other.byEntry);
        for (int statement = 0; order == 0 && statement < listed.length; statement++) {
            DoubleArrayList mine = listed[statement];
            DoubleArrayList theirs = other.listed[statement];
            order = Arrays.compare(mine.buffer, 0, mine.size(), theirs.buffer, 0, theirs.size());
        }
        return order;
    }
}
