/** Rules, the run that applies them to a tree of planes, and its reports. */
@NullMarked
package planescope.audit;

import org.jspecify.annotations.NullMarked;
