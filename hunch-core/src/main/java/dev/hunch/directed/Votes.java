package dev.hunch.directed;

/** The statements that have an instance for one example. It is scratch space, refilled for each row. */
final class Votes {
    final int[] statement;
    final double[] instances;
    final double[] weight;

    /** The statement's own probability, and its complement. */
    final double[] yes;

    final double[] no;
    int size;
    double totalWeight;

    Votes(int statements) {
        statement = new int[statements];
        instances = new double[statements];
        weight = new double[statements];
        yes = new double[statements];
        no = new double[statements];
    }

    private double resultYes;
    private double resultNo;

    /** Keeps what the outer rule made of the votes. */
    void decide(Chance result) {
        resultYes = result.yes();
        resultNo = result.no();
    }

    Chance result() {
        return new Chance(resultYes, resultNo);
    }

    void clear() {
        size = 0;
        totalWeight = 0;
    }

    void add(int index, double instanceCount, double statementWeight, Chance chance) {
        statement[size] = index;
        instances[size] = instanceCount;
        weight[size] = statementWeight;
        yes[size] = chance.yes();
        no[size] = chance.no();
        totalWeight += statementWeight;
        size++;
    }

    Chance chance(int vote) {
        return new Chance(yes[vote], no[vote]);
    }
}
