/** Kinds of text, read as the Go libraries in the API server read them, oddities included. */
@NullMarked
package planescope.validation.syntax;

import org.jspecify.annotations.NullMarked;
