package dev.hunch.optimize;

import static dev.hunch.optimize.Vectors.add;
import static dev.hunch.optimize.Vectors.dot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A change of variables under which a Hessian XᵀX + λI is the identity.
 *
 * <p>Large columns of X that nearly add up to a constant make a valley too narrow for a gradient method to follow in
 * floating point. Gram-Schmidt on the columns of X and √λ I removes it, and never forms the Hessian, whose condition
 * number is the square of theirs.
 */
public final class Whitening {
    /** A remainder below this share of the terms that made it is rounding error. */
    private static final double NOISE = 1e-14;

    private final List<double[]> directions = new ArrayList<>();
    private final List<double[]> images = new ArrayList<>();
    private final double[] lengths;
    private final double ridge;

    private Whitening(double[][] columns, double ridge) {
        this.ridge = ridge;
        lengths = Arrays.stream(columns)
                .mapToDouble(column -> Math.sqrt(dot(column, column)))
                .toArray();
    }

    /**
     * The new axes, in the old variables. Without a ridge, a column that depends on earlier ones gets none, and its
     * variable stays 0.
     */
    public static List<double[]> axes(double[][] columns, double ridge) {
        var whitening = new Whitening(columns, ridge);
        for (int j = 0; j < columns.length; j++) {
            if (whitening.lengths[j] > 0 || ridge > 0) {
                whitening.extend(j, columns[j].clone());
            }
        }
        return whitening.directions;
    }

    /** Invariant: image = X · direction. */
    private void extend(int variable, double[] image) {
        double[] direction = new double[lengths.length];
        direction[variable] = 1;
        for (int pass = 0; pass < 2; pass++) { // the second pass removes what cancellation left in the first
            for (int k = 0; k < directions.size(); k++) {
                double overlap = dot(image, images.get(k)) + ridge * dot(direction, directions.get(k));
                add(image, -overlap, images.get(k));
                add(direction, -overlap, directions.get(k));
            }
        }
        double length = Math.sqrt(dot(image, image) + ridge * dot(direction, direction));
        if (length > NOISE * dot(Arrays.stream(direction).map(Math::abs).toArray(), lengths)) {
            images.add(Arrays.stream(image).map(value -> value / length).toArray());
            directions.add(Arrays.stream(direction).map(value -> value / length).toArray());
        }
    }
}
