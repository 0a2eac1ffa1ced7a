import "support/stack"

// `scripts/soak stack` plays many more.
RandomStack {
    name: "StackRandom"
    sequences: 30
}
