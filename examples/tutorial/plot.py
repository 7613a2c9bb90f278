import matplotlib.pyplot as plt
import numpy as np

plate = np.load("plate.npz")
figure, axes = plt.subplots(1, 2, figsize=(8, 2.7), layout="constrained")
for ax, name, title in zip(axes, ["start", "end"], ["Python sends", "Fortran sends back"]):
    image = ax.imshow(plate[name], cmap="inferno", vmin=0, vmax=100)
    ax.vlines([31.5, 63.5], -0.5, 63.5, colors="white", linestyles="dotted")
    ax.set(title=title, xticks=[16, 48, 80], xticklabels=["rank 1", "rank 2", "rank 3"], yticks=[])
figure.colorbar(image, label="degrees")
figure.savefig("plate.png")
