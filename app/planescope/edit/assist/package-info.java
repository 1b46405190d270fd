/** What an editor offers while the user types. It works on half-typed text that does not parse. */
@NullMarked
package planescope.edit.assist;

import org.jspecify.annotations.NullMarked;
