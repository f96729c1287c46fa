export interface MeasuredEdge {
  /** The share of the stakes that the bank kept. */
  readonly measured: number;
  /** Half the width of the 95% confidence interval, or `null` when the sample cannot support one. */
  readonly margin: number | null;
}

const Z_95 = 1.96;
const FEWEST_NIGHTS = 30;

/**
 * A ratio of sums and its interval, by the delta method. The sample is the night: players share the wheel, and a
 * stake depends on earlier draws, so single stakes are not independent.
 */
export class EdgeMeter {
  staked = 0;
  private lost = 0;
  private nights = 0;
  private stakedSquares = 0;
  private lostSquares = 0;
  private products = 0;

  addNight(staked: number, lost: number): void {
    this.nights += 1;
    this.staked += staked;
    this.lost += lost;
    this.stakedSquares += staked * staked;
    this.lostSquares += lost * lost;
    this.products += staked * lost;
  }

  /** With `runaway` stakes, the mean rests on wins too rare for any sample to hold. */
  read(runaway: boolean): MeasuredEdge {
    const { nights, staked } = this;
    const measured = this.lost / staked;
    if (runaway || nights < FEWEST_NIGHTS) return { measured, margin: null };
    const residuals = Math.max(0, this.lostSquares - 2 * measured * this.products + measured ** 2 * this.stakedSquares);
    return { measured, margin: (Z_95 * Math.sqrt((residuals * nights) / (nights - 1))) / staked };
  }
}
