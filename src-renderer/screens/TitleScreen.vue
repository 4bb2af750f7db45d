<template>
  <h1 class="title">Wumpus Noir</h1>
</template>
