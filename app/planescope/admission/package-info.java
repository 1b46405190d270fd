/**
 * What one cluster asks of an object besides its kind's rules: its policies and Pod Security
 * levels.
 */
@NullMarked
package planescope.admission;

import org.jspecify.annotations.NullMarked;
