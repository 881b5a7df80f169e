# An image that holds belay and nothing else. Run `make build` first; docs/install.md shows how to run it.
FROM scratch
COPY dist/belay /belay
# Podman would otherwise make the working folder the home, which belay refuses as a project.
ENV HOME=/state BELAY_STATE_DIR=/state
USER 65532:65532
WORKDIR /project
ENTRYPOINT ["/belay"]
