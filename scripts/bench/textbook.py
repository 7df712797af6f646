"""The stack to beat: a FastAPI route, four eager torch LSTMs, and a plotly.py figure's HTML."""

from dataclasses import replace

import plotly.graph_objects as go
import torch
import typer
import uvicorn
from fastapi import FastAPI
from fastapi.responses import HTMLResponse

from scripts.networks.lstm import GenderLSTM, Recipe

_SYMBOLS = 64


def main(port: int = 8000, embedding: int = 128, hidden: int = 256) -> None:
    torch.set_num_threads(1)
    recipe = replace(Recipe(), embedding=embedding, hidden=hidden)
    # Untrained weights take as long as trained ones.
    networks = [GenderLSTM(_SYMBOLS, torch.tensor([0.5, 0.5]), recipe).eval() for _ in range(4)]
    app = FastAPI()

    @app.get("/fr")
    async def noun(q: str) -> HTMLResponse:
        symbols = torch.tensor([[ord(letter) % _SYMBOLS for letter in q]])
        figure = go.Figure()
        with torch.no_grad():
            for network in networks:
                figure.add_scatter(y=network(symbols)[0, :, 1].tolist(), mode="lines+markers")
        figure.update_layout(title=q, xaxis_title="Letter", yaxis_title="P(feminine)")
        return HTMLResponse(figure.to_html(full_html=False, include_plotlyjs=False))

    uvicorn.run(app, port=port, log_level="error")


if __name__ == "__main__":
    typer.run(main)
