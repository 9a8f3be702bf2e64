package dev.isozoo.ui.support

import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull

val SemanticsNode.descendants: List<SemanticsNode> get() = children.flatMap { listOf(it) + it.descendants }
val SemanticsNode.ancestors get() = generateSequence(parent) { it.parent }
val SemanticsNode.isClickable get() = SemanticsActions.OnClick in config
val SemanticsNode.text get() = config.getOrNull(SemanticsProperties.Text)?.joinToString()
val SemanticsNode.testTag get() = config.getOrNull(SemanticsProperties.TestTag)
val SemanticsNode.description get() = config.getOrNull(SemanticsProperties.ContentDescription)?.joinToString()

/** The texts and content descriptions of this node and its descendants, excluding those of nested controls. */
val SemanticsNode.labels: List<String>
    get() = listOfNotNull(text, description) + children.filterNot { it.isClickable }.flatMap { it.labels }

/** The row or card that contains this node, or null if there is none. */
val SemanticsNode.containingRow get() = ancestors.find { it.config.isMergingSemanticsOfDescendants }
