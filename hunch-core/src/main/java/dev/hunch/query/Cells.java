package dev.hunch.query;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The objects at each argument of a predicate fall into classes, and a <em>cell</em> is a choice of one class for each
 * argument. Cells, and the atoms of a cell, are numbered with the last argument changing fastest.
 */
final class Cells {
    /** By argument: each id's class, or -1 if no candidate has it there; and each class's ids, in order. */
    private final int[][] classOf;

    private final int[][][] ids;

    Cells(List<int[]> classes) {
        classOf = classes.toArray(int[][]::new);
        ids = new int[classOf.length][][];
        for (int key = 0; key < ids.length; key++) {
            int[] own = classOf[key];
            List<IntArrayList> members = Stream.generate(IntArrayList::new)
                    .limit(Arrays.stream(own).max().orElse(-1) + 1L)
                    .toList();
            IntStream.range(0, own.length)
                    .filter(id -> own[id] >= 0)
                    .forEach(id -> members.get(own[id]).add(id));
            ids[key] = members.stream().map(IntArrayList::toArray).toArray(int[][]::new);
        }
    }

    /** Objects stay in one class only if they also share one of these, which are by argument and id. */
    Cells split(List<int[]> others) {
        List<int[]> classes = new ArrayList<>();
        for (int key = 0; key < classOf.length; key++) {
            var known = new LongIntHashMap();
            int[] own = classOf[key].clone();
            for (int id = 0; id < own.length; id++) {
                if (own[id] >= 0) {
                    long both = (long) others.get(key)[id] * own.length + own[id];
                    own[id] = known.getOrDefault(both, known.size());
                    known.put(both, own[id]);
                }
            }
            classes.add(own);
        }
        return new Cells(classes);
    }

    /** The number of ids at an argument, whether or not a candidate has them. */
    int idsAt(int key) {
        return classOf[key].length;
    }

    double count() {
        return Arrays.stream(ids).mapToDouble(classes -> classes.length).reduce(1, (a, b) -> a * b);
    }

    boolean covers(int[] atom) {
        return IntStream.range(0, ids.length).allMatch(key -> classOf[key][atom[key]] >= 0);
    }

    /** Adds each cell's value to an object's sum once for each of the cell's atoms that has the object there. */
    void addToObjects(IntToDoubleFunction value, double[][] sums) {
        double[][] byClass =
                Arrays.stream(ids).map(classes -> new double[classes.length]).toArray(double[][]::new);
        for (int cell = 0, count = (int) count(); cell < count; cell++) {
            double total = value.applyAsDouble(cell) * (double) size(cell);
            for (int key = ids.length - 1, rest = cell; key >= 0; rest /= ids[key--].length) {
                byClass[key][rest % ids[key].length] += total;
            }
        }
        for (int key = 0; key < ids.length; key++) {
            for (int own = 0; own < ids[key].length; own++) {
                for (int id : ids[key][own]) {
                    sums[key][id] += byClass[key][own] / ids[key][own].length;
                }
            }
        }
    }

    int of(int[] atom) {
        int cell = 0;
        for (int key = 0; key < ids.length; key++) {
            cell = cell * ids[key].length + classOf[key][atom[key]];
        }
        return cell;
    }

    /** The cell's atoms. Overflow throws. */
    long size(int cell) {
        return Math.multiplyExact(width(cell), ids[0][cell / perFirstClass()].length);
    }

    /** The cell's atoms that have any one first argument. */
    long width(int cell) {
        long width = 1;
        for (int key = ids.length - 1, rest = cell; key > 0; rest /= ids[key--].length) {
            width = Math.multiplyExact(width, ids[key][rest % ids[key].length].length);
        }
        return width;
    }

    /** Overwrites the arguments with those of one of the cell's atoms. */
    void atom(int cell, long index, int[] arguments) {
        long left = index;
        for (int key = ids.length - 1, rest = cell; key >= 0; rest /= ids[key--].length) {
            int[] members = ids[key][rest % ids[key].length];
            arguments[key] = members[(int) (left % members.length)];
            left /= members.length;
        }
    }

    int[][] classes(int key) {
        return ids[key];
    }

    IntStream firstIds() {
        return IntStream.range(0, classOf[0].length).filter(id -> classOf[0][id] >= 0);
    }

    int firstClass(int id) {
        return classOf[0][id];
    }

    IntStream withFirstClass(int firstClass) {
        return IntStream.range(firstClass * perFirstClass(), (firstClass + 1) * perFirstClass());
    }

    private int perFirstClass() {
        int count = 1;
        for (int key = 1; key < ids.length; key++) {
            count *= ids[key].length;
        }
        return count;
    }
}
